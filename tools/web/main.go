// Command web builds the game for the browser, and serves it or writes it as a static site.
package main

import (
	"context"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"time"

	"lastone/internal/dev/site"
)

func main() {
	address := flag.String("addr", "127.0.0.1:8080", "the `address` to serve on")
	folder := flag.String("out", "", "write a static site to this `folder` instead of serving")
	flag.Parse()
	if flag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "web: unexpected %q; the flags are -addr and -out\n", flag.Arg(0))
		os.Exit(2)
	}
	if err := run(*address, *folder); err != nil {
		fmt.Fprintln(os.Stderr, "web:", err)
		os.Exit(1)
	}
}

func run(address, folder string) error {
	fmt.Fprintln(os.Stderr, "Building for the browser…")
	packing := site.Quick
	if folder != "" {
		packing = site.Tight
		lack := packing.Check()
		if lack != nil {
			packing = site.Quick
			fmt.Fprintf(os.Stderr, "%v\nThe site will work, but its download will be twice the size.\n", lack)
		}
	}
	built, err := site.Build(packing)
	if err != nil {
		return err
	}
	if folder != "" {
		if err := built.Write(folder); err != nil {
			return err
		}
		fmt.Println("The site is in", folder)
		return nil
	}
	listener, err := new(net.ListenConfig).Listen(context.Background(), "tcp", address)
	if err != nil {
		return fmt.Errorf("%w; choose another address with -addr", err)
	}
	fmt.Printf("Last One is at http://%s/\n", listener.Addr())
	server := http.Server{Handler: built, ReadHeaderTimeout: 10 * time.Second}
	return server.Serve(listener)
}
