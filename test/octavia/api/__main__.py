"""Closes the network to this process, and only then loads Octavia."""
import os
import runpy
import sys


def refuse_network(event, _arguments):
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"):
        # Octavia would catch an exception and answer with a refusal, which would pass for a verdict.
        print(f"Octavia tried to use the network ({event}).", file=sys.stderr, flush=True)
        os._exit(1)


sys.addaudithook(refuse_network)
runpy.run_module("serve", run_name="__main__")
