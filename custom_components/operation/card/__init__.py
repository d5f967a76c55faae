"""The game screen: serves the card, keeps its sidebar panel, and answers its websocket commands."""

import hashlib
from pathlib import Path
from typing import Final

from homeassistant.components import frontend, panel_custom
from homeassistant.components.http.server import StaticPathConfig
from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED
from homeassistant.core import HomeAssistant
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..const import DOMAIN
from ..language import language_files
from .cast import async_setup_cast
from .drag import async_register_drag_commands
from .editions import async_register_edition_commands
from .toy import async_register_toy_commands
from .websocket import async_register_commands

FILES: Final = Path(__file__).parent / "www"
CACHED_URL: Final = "/operation_static"
# For a dashboard resource, which Cast needs and whose address nobody would update.
UNCACHED_URL: Final = "/operation_card"


async def async_setup_card(hass: HomeAssistant) -> str:
    """Serve the card, and the panel while there is a table. Return the guest script's address."""
    async_register_commands(hass)
    async_register_drag_commands(hass)
    async_register_edition_commands(hass)
    async_register_toy_commands(hass)
    async_setup_cast(hass, f"{UNCACHED_URL}/operation.js")
    files = await hass.async_add_executor_job(_served_files)
    # The whole folder too: after an update on disk, the bundle names chunks that were not there.
    paths = {f"/{name}": file for name, file in files.items() if file.parent != FILES} | {"": FILES}
    await hass.http.async_register_static_paths(
        [
            StaticPathConfig(url + end, str(path), cache_headers=url == CACHED_URL)
            for url in (CACHED_URL, UNCACHED_URL)
            for end, path in paths.items()
        ]
    )
    fingerprint = await hass.async_add_executor_job(_fingerprint, files)
    module_url = f"{CACHED_URL}/operation.js?v={fingerprint}"
    frontend.add_extra_js_url(hass, module_url)

    async def update_panel(*_: object) -> None:
        # It follows the entries' existence, not their loading: a panel that vanished during a
        # reload would send every wall tablet to another page.
        wanted = hass.config_entries.async_has_entries(
            DOMAIN, include_ignore=False, include_disabled=False
        )
        if not wanted:
            frontend.async_remove_panel(hass, DOMAIN, warn_if_unknown=False)
        elif not frontend.async_panel_exists(hass, DOMAIN):
            await panel_custom.async_register_panel(
                hass,
                frontend_url_path=DOMAIN,
                webcomponent_name="operation-panel",
                sidebar_title="Operation",
                sidebar_icon="mdi:teddy-bear",
                module_url=module_url,
            )

    async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, update_panel)
    await update_panel()
    return f"{CACHED_URL}/guest.js?v={fingerprint}"


def _served_files() -> dict[str, Path]:
    """Return the bundle and the card's texts, by the end of their address."""
    bundle = {file.name: file for file in sorted(FILES.glob("*.js"))}
    texts = {f"languages/{code}.json": file for code, file in language_files("card").items()}
    names = {f"languages/{code}.common.json": it for code, it in language_files("common").items()}
    return bundle | texts | names


def _fingerprint(files: dict[str, Path]) -> str:
    """Return a text that changes with any file, since browsers keep each address for a month."""
    digest = hashlib.sha256()
    for name, file in files.items():
        digest.update(name.encode() + file.read_bytes())
    return digest.hexdigest()[:12]
