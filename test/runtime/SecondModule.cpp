// A second module that also registers FDelegateHandle. Were its methods registered twice, every script test would fail.
#define UE_MODULE_NAME "SecondModule"

#include "AngelscriptBinds.h"
#include "AngelscriptDocs.h"
#include "DelegateWrapper.h"

// The namespace keeps the linker from merging the two modules' binds, as it cannot when each is a library of its own.
namespace SecondModule
{
DELEGATE_WRAPPER_REGISTER_HANDLE();
}
