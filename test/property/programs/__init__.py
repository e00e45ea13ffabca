"""Generates bind programs, runs them, and compares bindcheck with the runs.

    scope.py       What the generator knows at a place in a program
    values.py      Pieces that give a value: a string, a flag, a binder
    binds.py       Pieces that make a call of the binder
    statements.py  Pieces that hold other pieces: branches, loops, helpers
    program.py     Puts a program together
    batch.py       Compiles, runs and reads many programs at once
    verdict.py     What must hold of a program's runs and its facts
    spread.py      Lays programs out as a module, and compares the front ends
    binder/        The binder that records its calls
"""
