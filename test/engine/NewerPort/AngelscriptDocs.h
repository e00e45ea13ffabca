// The newer binder has no SCRIPT_BIND_DOCUMENTATION. A bind chains Documentation() instead.
#pragma once
