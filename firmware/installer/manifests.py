"""Write ESP Web Tools' manifests for the images, named SENSOR-VARIANT.bin, in a folder.

Usage: manifests.py FOLDER VERSION
"""

import json
import sys
from pathlib import Path

BUILDS = {"light": "nose clip", "wire": "two clips"}
CHIPS = {"esp32": "ESP32", "esp32c3": "ESP32-C3", "esp32s3": "ESP32-S3"}


def write_manifests(folder: Path, version: str) -> None:
    for sensor, title in BUILDS.items():
        images = {chip: folder / f"{sensor}-{variant}.bin" for variant, chip in CHIPS.items()}
        if missing := [image.name for image in images.values() if not image.is_file()]:
            sys.exit(f"Missing in {folder}: {', '.join(missing)}")
        manifest = {
            "name": f"Operation board ({title})",
            "version": version,
            "home_assistant_domain": "esphome",
            # Without the question it always erases, and the board loses its Wi-Fi and key.
            "new_install_prompt_erase": True,
            "builds": [
                {"chipFamily": chip, "parts": [{"path": image.name, "offset": 0}]}
                for chip, image in images.items()
            ],
        }
        (folder / f"{sensor}.json").write_text(json.dumps(manifest, indent=2) + "\n")


if __name__ == "__main__":
    write_manifests(Path(sys.argv[1]), sys.argv[2])
