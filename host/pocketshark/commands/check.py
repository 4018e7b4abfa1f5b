"""Read seeds, settings and Python files as the board does, and name any mistake.

With no FILE it checks the current folder, or else the stock files.
"""

import argparse
import json
from pathlib import Path

from pocketshark.errors import one_line, tell, warn


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="a file or a folder")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each file")


def run(arguments: argparse.Namespace) -> int:
    from pocketshark.checking import check_paths, default_folder

    reports = check_paths(arguments.files or [default_folder()])
    for report in reports:
        if arguments.json:
            print(json.dumps(report.as_json()))
        elif report.summary and not report.errors:
            print(one_line(f"{report.path}: ok, {report.summary}"))
        for warning in report.details + report.warnings:
            warn(warning)
        for error in report.errors:
            tell(f"pocketshark: {error}")
    if not reports and not arguments.json:
        print("ok: there is nothing of your own to check")
    return 2 if any(report.errors for report in reports) else 0
