// No word in here tells of binds, so the executable skips these bodies.
#pragma once

bool IsRegistered(const char *Name);
void FlagLastBind();

inline bool HasAInHeader() { return IsRegistered("A"); }
inline void FlagInHeader() { FlagLastBind(); }
