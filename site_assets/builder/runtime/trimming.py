"""Rewrites a module so that MicroPython fetches less of it, and runs it sooner."""

import ast

OUR_PACKAGES = ("woundlib", "site_assets")


def trimmed(source: str) -> str:
    """The same program, without f-strings or our own imports that only annotations use.

    MicroPython never evaluates an annotation, but would fetch and run those imports.
    """
    module = ast.parse(source)
    unwanted = _only_in_annotations(module)
    for node in list(module.body):
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith(OUR_PACKAGES):
            node.names = [it for it in node.names if (it.asname or it.name) not in unwanted]
            if not node.names:
                module.body.remove(node)
    return ast.unparse(_PercentFormats().visit(module))


def _only_in_annotations(module: ast.Module) -> set[str]:
    nodes = list(ast.walk(module))
    hints = [getattr(node, field, None) for node in nodes for field in ("annotation", "returns")]
    hinted = {node for hint in hints if hint for node in ast.walk(hint)}
    # A name in quotes may be a forward reference, or one of `__all__`.
    words = {
        node: node.id if isinstance(node, ast.Name) else str(node.value)
        for node in nodes
        if isinstance(node, ast.Name | ast.Constant)
    }
    used = {word for node, word in words.items() if node not in hinted}
    return set(words.values()) - used


class _PercentFormats(ast.NodeTransformer):
    """MicroPython makes a string of each value in an f-string, which is slow. `%` makes one."""

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.expr:
        template, values = "", []
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                is_repr = part.conversion == ord("r") and not part.format_spec
                template += "%r" if is_repr else "%s"
                values.append(self._formatted(part) if part.format_spec else self.visit(part.value))
            elif isinstance(part, ast.Constant):
                template += str(part.value).replace("%", "%%")
        return ast.BinOp(ast.Constant(template), ast.Mod(), ast.Tuple(values))

    def _formatted(self, part: ast.FormattedValue) -> ast.expr:
        assert isinstance(part.format_spec, ast.JoinedStr)
        opening = "{:" if part.conversion < 0 else "{!" + chr(part.conversion) + ":"
        field = [ast.Constant(opening), *part.format_spec.values, ast.Constant("}")]
        method = ast.Attribute(self.visit(ast.JoinedStr(field)), "format")
        return ast.Call(method, [self.visit(part.value)], [])
