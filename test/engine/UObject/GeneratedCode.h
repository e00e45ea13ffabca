// With -DSTANDIN_GENERATED_CODE=1, reflected declarations expand a macro that their X.generated.h must define:
// <CURRENT_FILE_ID>_<line><Suffix>.
#pragma once

#if defined(STANDIN_GENERATED_CODE) && STANDIN_GENERATED_CODE
#define STANDIN_PASTE(File, Line, Suffix) File##_##Line##Suffix
#define STANDIN_EXPAND_AND_PASTE(File, Line, Suffix) STANDIN_PASTE(File, Line, Suffix)
#define STANDIN_GENERATED(Suffix) STANDIN_EXPAND_AND_PASTE(CURRENT_FILE_ID, __LINE__, Suffix)
#define STANDIN_USE_GENERATED(Function) \
	static void UseGeneratedCode() \
	{ \
		(void)&Function; \
	}
#else
#define STANDIN_GENERATED(Suffix)
#define STANDIN_USE_GENERATED(Function)
#endif
