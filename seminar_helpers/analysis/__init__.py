"""What chapter 10 needs in order to run on any table. report.py has the tables that it shows."""

from .model import Model, response
from .predictions import predict_file
from .runs import may_open, start_afresh
from .searches import bootstrap, bootstrap_choices, hold_out, run_searches

__all__ = [
    "Model",
    "bootstrap",
    "bootstrap_choices",
    "hold_out",
    "may_open",
    "predict_file",
    "response",
    "run_searches",
    "start_afresh",
]
