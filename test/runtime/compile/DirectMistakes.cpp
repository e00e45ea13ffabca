// Delegates that DIRECT_DELEGATE must refuse with one clear error, one for each -DCASE_*.
#include "DirectDelegate.h"

struct FUnnamed
{
};
struct FOnlyDeclared;
enum class EWide : int32
{
};

// clang-format off
#if defined(CASE_UNNAMED_STRUCT)
DIRECT_DELEGATE(FMistake, TMulticastDelegate<void(const FUnnamed&)>);
#elif defined(CASE_UNNAMED_ENUM)
DIRECT_DELEGATE(FMistake, TDelegate<EWide()>);
#elif defined(CASE_UNNAMED_ELEMENT)
DIRECT_DELEGATE(FMistake, TDelegate<void(const TArray<FUnnamed>&)>);
#elif defined(CASE_OTHER_ALLOCATOR)
DIRECT_DELEGATE(FMistake, TDelegate<void(const TArray<int32, TInlineAllocator<4>>&)>);
#elif defined(CASE_ONLY_DECLARED)
DIRECT_DELEGATE(FMistake, TDelegate<void(FOnlyDeclared*)>);
#elif defined(CASE_NUMBER_POINTER)
DIRECT_DELEGATE(FMistake, TDelegate<void(const TCHAR*)>);
#elif defined(CASE_POINTER_REFERENCE)
DIRECT_DELEGATE(FMistake, TDelegate<void(FVector*&)>);
#elif defined(CASE_NESTED_CONTAINER)
DIRECT_DELEGATE(FMistake, TDelegate<void(const TArray<TArray<int32>>&)>);
#elif defined(CASE_WIDE_ELEMENT)
DIRECT_DELEGATE_TYPE("EWide", EWide);
DIRECT_DELEGATE(FMistake, TDelegate<void(const TArray<EWide>&)>);
#elif defined(CASE_REFERENCE_RESULT)
DIRECT_DELEGATE(FMistake, TDelegate<const FVector&()>);
#elif defined(CASE_DYNAMIC)
DECLARE_DYNAMIC_DELEGATE(FDynamic);
DIRECT_DELEGATE(FMistake, FDynamic);
#endif
// clang-format on
