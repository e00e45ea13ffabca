// The reload event is the engine's.
#pragma once

struct FAngelscriptClassGenerator
{
};
