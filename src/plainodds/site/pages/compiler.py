"""How a template becomes Python: as Jinja has it, less two costs that were half of its time."""

# ruff: noqa: N802

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame


class Compiler(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        """A compiled template hands each value that it writes to its module's `escape`."""
        super().visit_Template(node, frame)
        self.writeline("from plainodds.web.escaping import as_html as escape")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """A plain call. Jinja would first ask if the function wants the context, and none does."""
        self.visit(node.node, frame)
        # Jinja writes a comma before every argument, so the first needs something to follow.
        self.write("(*()")
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")
