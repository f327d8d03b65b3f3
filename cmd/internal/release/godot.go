package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

const godotBinding = "cmd/libintermezzo/bindings/godot/"

// godotAddOn is a project that plays the tavern. Its folder addons/intermezzo is the add-on.
func godotAddOn(b *build) []archive {
	b.run(b.scratch, nil, "godot", "--headless", "--dump-gdextension-interface")
	addOn := versioned(b.read(godotBinding+"addons/intermezzo")).put("", b.read("LICENSE"))
	var libraries, dependencies string
	for _, t := range b.targets {
		folder, platform := "bin/"+t.name, t.godotName()
		addOn.put(folder, b.library(t)).put(folder, b.godotExtension(t))
		libraries += fmt.Sprintf("%s = %q\n", platform, folder+"/"+t.sharedName("intermezzo_godot"))
		dependencies += fmt.Sprintf("%s = {%q: \"\"}\n", platform, folder+"/"+t.sharedName("intermezzo"))
	}
	addOn["intermezzo.gdextension"] = file{fmt.Appendf(nil, `[configuration]
entry_symbol = "intermezzo_extension"
compatibility_minimum = "4.5"
reloadable = false

[libraries]
%s
[dependencies]
%s`, libraries, dependencies), 0o644}
	return []archive{{archiveName("godot", ".zip"), b.read("examples/godot").put("addons/intermezzo", addOn).put("tavern", b.tavern())}}
}

func (t target) godotName() string {
	return strings.Replace(t.goos, "darwin", "macos", 1) + "." + strings.Replace(t.goarch, "amd64", "x86_64", 1)
}

// godotExtension finds the C library beside itself.
func (b *build) godotExtension(t target) files {
	folder := filepath.Join(b.scratch, t.name)
	output := filepath.Join(folder, t.sharedName("intermezzo_godot"))
	beside := map[string][]string{"linux": {"-s", "-Wl,-rpath,$ORIGIN"}, "windows": {"-s"}, "darwin": {"-Wl,-rpath,@loader_path"}}[t.goos]
	b.run("", nil, slices.Concat(strings.Fields(t.compiler), beside, []string{
		"-shared", "-O2", "-Wall", "-Wextra", "-Werror", "-Wno-cast-function-type", "-I" + b.scratch, "-Icmd/libintermezzo",
		"-o", output, godotBinding + "extension.c", "-L" + folder, "-lintermezzo",
	})...)
	return b.read(output)
}
