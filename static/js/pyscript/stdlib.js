// PyScript's Python package comes precompiled in the library archive, not as source to compile at each start.
export const stdlib = "";
export const optional = "";
