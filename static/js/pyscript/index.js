// PyScript, bundled from its sources. The other files here stand in for parts the game must not pay for.
import { config, hooks } from "@pyscript/core/src/core.js";

// PyScript says nothing when its interpreter fails to load.
import(new URL(config.py.interpreter, document.baseURI).href).catch(demon.fail);

// PyScript catches what the entry point raises, and would only log it.
hooks.main.onReady.add(({ io }) => {
  io.stderr = demon.fail;
});
