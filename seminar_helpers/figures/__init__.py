"""Still and live figures, in the course's one style.

Only results.py, views.py and search_map.py know the statistics, and nothing here imports them.
"""

# ruff: noqa: F401, I001
from .controls import new_sample, play, switches, titled
from .live import explore
from .plots import band, bars, inclusion_grid
from .still import picture
from .style import BLACK, BLUE, COLOURS, GREEN, GREY, ORANGE, PALE, PURPLE, RED, SKY
from .style import DATA, FIT, METHODS, NOW, TEST, TRAINING, TRUTH, legend, literal
