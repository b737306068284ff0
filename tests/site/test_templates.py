"""Our shortcuts through Jinja give what Jinja itself gives."""

from fractions import Fraction

import pytest
from jinja2 import Environment
from markupsafe import Markup

from plainodds.site.pages.environment import environment

VALUES = ["", "plain", *"&<>'\"", "<b>ক</b>", Markup("<b>&amp;</b>"), 7, 0.5, True, None, ["<"]]


@pytest.mark.parametrize(
    "source",
    [
        "{{ value }}{{ value if false }}{{ value ~ '<' }}{{ third }}",
        "{% set kept %}{{ value }}{% endset %}{{ kept }}{{ kept ~ value }}",
        "{% macro m(a=1, b=2) %}{{ a }}{{ b }}{% endmacro %}"
        "{{ m() }}{{ m(value) }}{{ m(b=value) }}{{ m(*[value]) }}{{ m(**{'a': value}) }}",
        "{% macro m() %}<i>{{ caller(value) }}</i>{% endmacro %}"
        "{% for each in range(2) %}{% call(got) m() %}{{ got }}{% endcall %}{% endfor %}",
        "{% block b %}{{ dict(class=value) }}{% endblock %}{{ self.b() }}",
    ],
)
def test_a_template_renders_as_in_plain_jinja(source):
    ours, plain = (
        each.from_string(source) for each in (environment(), Environment(autoescape=True))
    )
    for value in VALUES:
        given = {"value": value, "third": Fraction(1, 3)}
        assert ours.render(given) == plain.render(given)
