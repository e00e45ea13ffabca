// Keeps a module out of a Clang that it was not built for.

#ifndef BINDCHECK_PLUGIN_VERSIONGUARD_H
#define BINDCHECK_PLUGIN_VERSIONGUARD_H

namespace bindcheck {

/// Ends the process with a message unless the Clang that has loaded this code
/// has the major version that it was built for. In any other, the classes have
/// other layouts: the module would check nothing, or crash. To be called while
/// the module is loaded, before it registers itself.
bool requireMatchingClang();

} // namespace bindcheck

#endif
