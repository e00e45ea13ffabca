// Hides the default layout's file.
#error "The second port has no AngelscriptManager.h"
