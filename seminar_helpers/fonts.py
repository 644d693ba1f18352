"""A font for Japanese text in figures. Matplotlib has none of its own."""

import matplotlib as mpl

with mpl.rc_context():  # the import registers the font, and would also make it the default
    import matplotlib_fontja  # noqa: F401

LATIN, JAPANESE = "DejaVu Sans", "IPAexGothic"


def give_pyplot_a_japanese_font() -> None:
    """Let the reader's own plots draw Japanese. A font family that they chose stays first."""
    families = mpl.rcParams["font.family"]
    if JAPANESE in families:
        return
    if families == mpl.rcParamsDefault["font.family"]:
        # A label with $maths$ in it is drawn in the first font alone.
        mpl.rcParams["font.family"] = [JAPANESE, *families]
    else:
        mpl.rcParams["font.family"] = [*families, JAPANESE]
