"""The pictures that a symbol may have. templates/pictures.html draws them."""

from plainodds.core.spec import Translate


def picture_names(_: Translate) -> dict[str, str]:
    return {
        "tiger": _("Tiger"),
        "hilsa": _("Hilsa"),
        "lily": _("Water lily"),
        "boat": _("Boat"),
        "tea": _("Tea"),
        "jackfruit": _("Jackfruit"),
        "mango": _("Mango"),
        "lychee": _("Lychee"),
        "sun": _("Sun"),
        "kite": _("Kite"),
    }


PICTURES = tuple(picture_names(str))
