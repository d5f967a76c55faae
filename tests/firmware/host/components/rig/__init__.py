"""A scripted clock, pins, I2C bus and broker for the host platform, whose own pins are inert."""

import esphome.codegen as cg
import esphome.config_validation as cv
from esphome import pins
from esphome.components import i2c
from esphome.components.host.gpio import host_pin_to_code, validate_gpio_pin
from esphome.const import CONF_I2C_ID, CONF_ID

rig_ns = cg.esphome_ns.namespace("rig")
Rig = rig_ns.class_("Rig", cg.Component)
ScriptedPin = rig_ns.class_("ScriptedPin", cg.InternalGPIOPin)
ExpanderBus = rig_ns.class_("ExpanderBus", i2c.I2CBus)

pins.PIN_SCHEMA_REGISTRY.register("host", pins.gpio_base_schema(ScriptedPin, validate_gpio_pin))(
    host_pin_to_code
)

CONFIG_SCHEMA = cv.Schema(
    {cv.GenerateID(): cv.declare_id(Rig), cv.GenerateID(CONF_I2C_ID): cv.declare_id(ExpanderBus)}
)

# The linker sends ESPHome's calls of these to platform.cpp.
REPLACED = [
    "bind",
    "clock_gettime",
    "nanosleep",
    "_ZN7esphome13random_uint32Ev",
    "_ZN7esphome8internal14wakeable_delayEj",
    "_ZN7esphome18ISRInternalGPIOPin12digital_readEv",
    "_ZN7esphome18ISRInternalGPIOPin13digital_writeEb",
]


async def to_code(config):
    await cg.register_component(cg.new_Pvariable(config[CONF_ID]), config)
    cg.new_Pvariable(config[CONF_I2C_ID])
    for symbol in REPLACED:
        cg.add_build_flag(f"-Wl,--wrap={symbol}")
    # As on the ESP. ESPHome's MCP23017 driver does not link without optimisation.
    cg.add_build_flag("-Os")
