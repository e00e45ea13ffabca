// A second module that also opts in to FDelegateHandle. Were its methods registered twice, every script test would
// fail.
#include "AngelscriptBinds.h"
#include "AngelscriptDocs.h"
#include "DelegateWrapper.h"

DELEGATE_WRAPPER_REGISTER_HANDLE()
