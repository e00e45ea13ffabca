// The fork's grammar of declaration strings.

#ifndef BINDCHECK_SCRIPT_PARSER_H
#define BINDCHECK_SCRIPT_PARSER_H

#include "script/Declaration.h"
#include "llvm/Support/Allocator.h"

namespace bindcheck::script {

constexpr size_t MaxDeclarationBytes = 16384;
/// Of template arguments, and of brackets in a default argument.
constexpr unsigned MaxNesting = 64;

enum class Form : uint8_t {
  Method,
  GlobalFunction,
  Property,
  /// A parameter with no name, as a BIND's script types are.
  ParameterType,
};

/// What the grammar has to know of a template.
struct TemplateShape {
  unsigned Arity;
  /// A container cannot hold another container.
  bool IsContainer;
};

/// Returns null for a name that is not a known template.
using TemplateFinder = const TemplateShape *(*)(llvm::StringRef Name);

/// The result points into \p Text and \p Arena. A bare `float` is no error
/// here. It is kept as Primitive::Float, because only the C++ type can tell
/// what it should be.
///
/// A type, a parameter or the text after the parameters may hold a Gap. Such a
/// part has an error only if no text in the gap could mend it.
Declaration parse(llvm::StringRef Text, Form As, llvm::BumpPtrAllocator &Arena,
                  TemplateFinder FindTemplate);

/// Whether the fork would take the declaration, if it knew the types.
bool isAccepted(const Declaration &Syntax);

} // namespace bindcheck::script

#endif
