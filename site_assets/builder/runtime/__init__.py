"""What runs Python in the browser: the interpreter, PyScript, and our bundles of bytecode."""
