// Mistakes that a static_assert must catch, one for each -DCASE_*.
#include "AngelscriptBinds.h"
#include "AngelscriptDocs.h"
#include "DelegateWrapper.h"

// clang-format off
DECLARE_MULTICAST_DELEGATE_TwoParams(FOnHit, float, int32&);
DECLARE_DYNAMIC_DELEGATE_TwoParams(FOnHit_Dynamic, float, A, int32&, B);

#if defined(CASE_CONVERTIBLE)
MULTICAST_DELEGATE_WRAPPER_TwoParams(FOnHit, double, A, int32&, B)
MULTICAST_DELEGATE_WRAPPER_BIND_TwoParams(FOnHit, float, A, int32&, B, float32, int&)
#elif defined(CASE_LOST_REFERENCE)
MULTICAST_DELEGATE_WRAPPER_TwoParams(FOnHit, float, A, int32, B)
MULTICAST_DELEGATE_WRAPPER_BIND_TwoParams(FOnHit, float, A, int32, B, float32, int)
#elif defined(CASE_COUNT)
MULTICAST_DELEGATE_WRAPPER_OneParam(FOnHit, FString, A)
MULTICAST_DELEGATE_WRAPPER_BIND_OneParam(FOnHit, FString, A, FString)
#elif defined(CASE_NOT_SINGLE_CAST)
DELEGATE_WRAPPER_TwoParams(FOnHit, float, A, int32&, B)
DELEGATE_WRAPPER_BIND_TwoParams(FOnHit, float, A, int32&, B, float32, int&)
#elif defined(CASE_NOT_MULTICAST)
DECLARE_DELEGATE(FOnDone);
DECLARE_DYNAMIC_DELEGATE(FOnDone_Dynamic);
MULTICAST_DELEGATE_WRAPPER(FOnDone)
MULTICAST_DELEGATE_WRAPPER_BIND(FOnDone)
#elif defined(CASE_RETURNS_VALUE)
DECLARE_DELEGATE_RetVal(bool, FCanFire);
DECLARE_DYNAMIC_DELEGATE(FCanFire_Dynamic);
DELEGATE_WRAPPER(FCanFire)
DELEGATE_WRAPPER_BIND(FCanFire)
#elif defined(CASE_BIND_TYPES)
MULTICAST_DELEGATE_WRAPPER_TwoParams(FOnHit, float, A, int32&, B)
MULTICAST_DELEGATE_WRAPPER_BIND_TwoParams(FOnHit, double, A, int32&, B, float64, int&)
#elif defined(CASE_BIND_KIND)
MULTICAST_DELEGATE_WRAPPER_TwoParams(FOnHit, float, A, int32&, B)
DELEGATE_WRAPPER_BIND_TwoParams(FOnHit, float, A, int32&, B, float32, int&)
#elif defined(CASE_BIND_QUALIFIED)
namespace Game
{
MULTICAST_DELEGATE_WRAPPER_TwoParams(FOnHit, float, A, int32&, B)
}
MULTICAST_DELEGATE_WRAPPER_BIND_TwoParams(Game::FOnHit, float, A, int32&, B, float32, int&)
#endif
	// clang-format on
