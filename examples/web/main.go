// Web builds the browser example, and serves it or writes it out as a static site.
//
//	go run ./examples/web            # serve on 127.0.0.1:8080
//	go run ./examples/web -out site  # write the site to a folder
//	go run ./examples/web -kit kit   # write the element alone, as an npm package
//	go run ./examples/web -serve dir # serve a page of your own, which uses that kit
//
// The page in static/ is a masthead around the element of package webui, with the games of games.go.
package main

import (
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"strconv"
	"strings"
	"time"
)

func main() {
	out := flag.String("out", "", "write a static site to `DIR` instead of serving it")
	kit := flag.String("kit", "", "write <intermezzo-game> to `DIR` as an npm package, instead of serving the page")
	games := flag.String("games", "", "with -kit, link only the games in `LIST`, from "+strings.Join(linkable, ","))
	folder := flag.String("serve", "", "serve the files in `DIR`, such as a page of your own with a kit, instead of our page")
	port := flag.Int("port", 8080, "the port on 127.0.0.1 to serve on; 0 takes a free one")
	flag.Parse()
	if flag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "web: unexpected argument %q\n", flag.Arg(0))
		flag.Usage()
		os.Exit(2)
	}
	chosen := strings.Fields(strings.ReplaceAll(*games, ",", " "))
	run := func() error { return serve(*port, ourPage) }
	switch {
	case *games != "" && *kit == "":
		fmt.Fprintln(os.Stderr, "web: -games chooses the games of a kit, so give it with -kit")
		os.Exit(2)
	case *folder != "" && *out+*kit != "":
		fmt.Fprintln(os.Stderr, "web: -serve writes nothing, so give it without -out and -kit")
		os.Exit(2)
	case *folder != "":
		run = func() error { return serve(*port, func() (http.Handler, error) { return filesIn(*folder) }) }
	case *out != "" && *kit != "":
		fmt.Fprintln(os.Stderr, "web: give -out or -kit, not both")
		os.Exit(2)
	case *out != "":
		run = func() error { return export("site", build, *out) }
	case *kit != "":
		run = func() error { return export("kit", func() (site, error) { return buildKit(chosen) }, *kit) }
	}
	if *folder == "" {
		fmt.Fprintln(os.Stderr, "Compiling to WebAssembly...")
	}
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "web:", err)
		os.Exit(1)
	}
}

func export(what string, gather func() (site, error), dir string) error {
	site, err := gather()
	if err != nil {
		return err
	}
	if err := site.write(dir); err != nil {
		return fmt.Errorf("writing the %s: %w", what, err)
	}
	fmt.Println("Wrote the", what, "to", dir)
	return nil
}

func ourPage() (http.Handler, error) {
	site, err := build()
	if err != nil {
		return nil, err
	}
	return site.handler(), nil
}

func serve(port int, prepare func() (http.Handler, error)) error {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return fmt.Errorf("%w; choose another port with -port", err)
	}
	handler, err := prepare()
	if err != nil {
		return err
	}
	server := http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
	fmt.Printf("Play at http://%s/ (Ctrl+C stops the server)\n", listener.Addr())
	return server.Serve(listener)
}
