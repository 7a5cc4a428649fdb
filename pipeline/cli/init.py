"""The `init` command."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from pipeline.cli.options import checking
from pipeline.cli.terminal import TerminalProgress
from pipeline.errors import BadInput
from pipeline.support.dates import parse_zone


def init(
    folder: Annotated[Path, Argument(metavar="DIR")] = Path(),
    source: Annotated[
        str | None,
        Option(metavar="REQUIREMENT", help="The Puzzlepack that the workflow installs. By default this one."),
    ] = None,
    secret: Annotated[
        bool,
        Option("--secret", help="Keep the future secret: the seed is in no file, and no day is built ahead."),
    ] = False,
    timezone: Annotated[
        str | None, Option(metavar="ZONE", help="The site's time zone, such as Europe/Paris. By default UTC.")
    ] = None,
    only_workflow: Annotated[
        bool, Option("--workflow", help="Only update an existing site's workflow to match its config.")
    ] = False,
    theme: Annotated[bool, Option("--theme", help="Only write a theme for you to edit.")] = False,
    language: Annotated[
        str | None, Option(metavar="CODE", help="Only write every text into the theme, for you to translate.")
    ] = None,
    copy: Annotated[
        list[str] | None,
        Option(metavar="FILE", help="Only copy this file into the theme, such as pages/home.html."),
    ] = None,
    player: Annotated[
        Path | None,
        Option(metavar="FOLDER", help="Only write <puzzle-board> into this folder, for an app to bundle."),
    ] = None,
) -> None:
    """Start a site: a config with a fresh seed, and a nightly GitHub workflow. Or write a theme or player."""
    from pipeline.build import new_player, new_site, new_theme, workflow
    from pipeline.config.load import DEFAULT_FILE, load_config

    starts_theme = theme or language is not None or copy
    if player:
        if source or secret or timezone or only_workflow or starts_theme:
            raise BadInput("--player only writes the player, and takes no other option")
        print(new_player.write_player(folder, player))
        return
    if starts_theme:
        if source or secret or timezone or only_workflow:
            raise BadInput("--theme, --language and --copy only write a theme, and take no other option")
        print(new_theme.start_theme(folder, theme, language, copy or [], TerminalProgress()))
        return
    if only_workflow:
        if source or secret or timezone:
            raise BadInput(f"--workflow reads {folder / DEFAULT_FILE}, and takes no other option")
        changed = workflow.update(folder, load_config(folder / DEFAULT_FILE, for_site=False))
        print(f"{folder / workflow.WORKFLOW} {'now matches' if changed else 'already matches'} the config.")
        return
    with checking("--timezone"):
        zone = parse_zone("UTC" if timezone is None else timezone)
    for path in new_site.start_site(folder, source, secret, zone, TerminalProgress()):
        print(f"Wrote {path}")
    print(new_site.next_steps(folder.resolve(), secret))
