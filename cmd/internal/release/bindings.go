package main

import (
	"cmp"
	"maps"
	"os"
	"path"
	"path/filepath"

	"github.com/intermezzo/intermezzo/idle/wire"
)

const bindings = "cmd/libintermezzo/bindings/"

func love(b *build) []archive { return b.scripted("love") }

func python(b *build) []archive { return b.scripted("python") }

// scripted is an example that runs as it is, beside the folder "intermezzo" with the binding and the libraries.
func (b *build) scripted(language string) []archive {
	module := b.read(bindings+language+"/intermezzo").put("", b.read("LICENSE"))
	for _, t := range b.targets {
		module.put(t.name, b.library(t))
	}
	return []archive{{archiveName(language, ".zip"), b.read("examples/"+language).put("intermezzo", module).put("tavern", b.tavern())}}
}

// dotnet has the NuGet package, in a folder that serves as a source, beside the example.
func dotnet(b *build) []archive {
	source, project := versioned(b.read(bindings+"dotnet")), filepath.Join(b.scratch, "dotnet")
	b.err = cmp.Or(b.err, os.MkdirAll(project, 0o755))
	for name, each := range source {
		b.err = cmp.Or(b.err, os.WriteFile(filepath.Join(project, name), each.data, each.mode))
	}
	b.run(project, nil, "dotnet", "build", "--configuration", "Release", "--output", "out", "--disable-build-servers")
	contents := files{"Intermezzo.nuspec": source["Intermezzo.nuspec"]}.put("", b.read("LICENSE"))
	for _, name := range []string{"Intermezzo.Net.dll", "Intermezzo.Net.xml"} {
		contents.put("lib/netstandard2.1", b.read(filepath.Join(project, "out", name)))
	}
	for _, t := range b.targets {
		contents.put("runtimes/"+t.name+"/native", b.library(t))
	}
	nupkg := b.packed("Intermezzo."+wire.Release+".nupkg", contents)
	return []archive{{archiveName("dotnet", ".zip"), b.read("examples/csharp").put("packages", nupkg).put("tavern", b.tavern())}}
}

// unity is a folder for a project's Packages, where Unity writes the .meta files itself.
func unity(b *build) []archive {
	source := b.read(bindings + "dotnet")
	maps.DeleteFunc(source, func(name string, _ file) bool { return path.Ext(name) != ".cs" })
	all := versioned(b.read(bindings+"unity")).put("Runtime", source).put("", b.read("LICENSE"))
	for _, t := range b.targets {
		if t.name != "linux-arm64" { // Unity has no such desktop player
			all.put("Plugins/"+t.name, b.library(t))
		}
	}
	all.put("Tavern", files{"tavern.json": b.tavern()["tavern.json"]}).put("Tavern", b.packed("skin.bytes", b.read("examples/tavern/skin")))
	return []archive{{archiveName("unity", ".zip"), files{}.put("org.intermezzo.challenges", all)}}
}

// packed is a zip to put inside an archive.
func (b *build) packed(name string, contents files) files {
	data, err := archive{name, contents}.encode()
	b.err = cmp.Or(b.err, err)
	return files{name: {data, 0o644}}
}
