"""What a wheel's page says. The browser fills in each {placeholder}."""

from plainodds.core.spec import Translate


def messages(_: Translate, has_labels: bool) -> dict[str, str]:
    segment = _("Segment {score}")
    said = {
        "ready": _("Spin the wheel. The wider a segment, the likelier it is."),
        "drawing": _("Spinning…"),
        "segment": segment,
        "score": segment,
        "why": _("Segment {score} pays {multiplier}. Its chance is {chance}."),
    }
    if has_labels:
        said |= {"score": "{score}", "why": _("{score} pays {multiplier}. Its chance is {chance}.")}
    return said
