// Hides the default layout's file.
#error "Hazelight's fork has no source/as_context.h"
