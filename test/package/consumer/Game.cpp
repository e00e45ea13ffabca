// One finding, of bindcheck-float32.
#include "AngelscriptBinds.h"
#include "AngelscriptDocs.h"
#include "DelegateWrapper.h"

DECLARE_DELEGATE_OneParam(FOnCharge, float);
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnCharge_Dynamic, float, Level);
DELEGATE_WRAPPER_OneParam(FOnCharge, float, Level);
DELEGATE_WRAPPER_BIND_OneParam(FOnCharge, float, Level, float);
