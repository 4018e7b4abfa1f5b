"""Play many computer games, to see whether a deck is fair or a bot is better."""

import argparse

from pocketshark.hunt import arena as hunt
from pocketshark.hunt import voyage
from pocketshark.island import arena as island
from pocketshark.seed_folder import open_seeds


def add_arguments(parser: argparse.ArgumentParser) -> None:
    games = parser.add_subparsers(dest="game", required=True, metavar="GAME")
    for name, arena in (("hunt", hunt), ("voyage", voyage), ("island", island)):
        subparser = games.add_parser(name, help=arena.__doc__, description=arena.__doc__)
        arena.add_arguments(subparser)
        subparser.set_defaults(run_arena=arena.run)


def run(arguments: argparse.Namespace) -> int | None:
    with open_seeds(arguments.seeds).readable() as seeds:
        arguments.seeds = seeds
        return arguments.run_arena(arguments)
