package main

import (
	"path/filepath"

	"github.com/intermezzo/intermezzo/idle/wire"
)

// A product is one kind of package.
type product struct {
	name     string
	archives func(*build) []archive
}

var packages = []product{
	{"command", commands},
	{"web", webKit},
	{"dotnet", dotnet},
	{"unity", unity},
	{"love", love},
	{"python", python},
	{"godot", godotAddOn},
}

func archiveName(kind, ending string) string {
	return "intermezzo-" + wire.Release + "-" + kind + ending
}

// commands has the two commands and the C library, for each system.
func commands(b *build) (archives []archive) {
	for _, t := range b.targets {
		all := b.program(t, "intermezzo").put("", b.program(t, "intermezzo-server")).put("", b.library(t))
		all.put("", b.read("cmd/libintermezzo/intermezzo.h")).put("", b.read("LICENSE")).put("tavern", b.tavern())
		archives = append(archives, archive{archiveName(t.name, ".zip"), all})
	}
	return archives
}

// webKit is what "npm install" takes.
func webKit(b *build) []archive {
	kit := filepath.Join(b.scratch, "kit")
	b.run("", nil, "go", "run", "./examples/web", "-kit", kit)
	return []archive{{archiveName("web", ".tgz"), files{}.put("package", b.read(kit))}}
}
