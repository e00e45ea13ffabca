// What the interpreter asks of the one who knows the libraries.

#ifndef BINDCHECK_READ_INTERPRET_MODEL_H
#define BINDCHECK_READ_INTERPRET_MODEL_H

#include "read/interpret/Store.h"

namespace bindcheck::interpret {

struct CallArgument {
  const clang::Expr *Source;
  /// The address of an lvalue or of an object, and otherwise the value.
  Value Given;

  bool isAddress() const {
    return Source->isGLValue() || Source->getType()->isRecordType();
  }
  Value value() const { return isAddress() ? Store::load(Given) : Given; }
};

/// A call of a function, operator, constructor or destructor.
struct Call {
  /// Null if it is not known.
  const clang::FunctionDecl *Callee;
  /// Null if no expression makes the call, as for most destructors.
  const clang::Expr *Site;
  /// The address of the object.
  Value Self;
  llvm::ArrayRef<CallArgument> Arguments;
  /// Gets the result, or a reference's address. For a constructor, the object.
  Cell &Result;
};

/// What the outcome of a condition may depend on, where it is not known.
enum Doubt : uint8_t {
  /// What the program has done so far.
  OnHistory = 1,
  /// The values that this call, or this pass of a loop, was given.
  OnCaller = 2,
  /// The arguments of a template.
  OnInstance = 4,
  /// When the code runs.
  OnOrder = 8,
};

/// Code that runs only if some unknown condition holds.
struct Path {
  const Path *Parent = nullptr;
  unsigned Doubts = 0;
  /// With those of its parents.
  unsigned AllDoubts = 0;
  /// The code may never run with a value that was born before this time, since
  /// the condition may be a test of that value:
  ///
  ///   void add(const char *Text) { if (IsValid(Text)) use(Text); }
  uint32_t TrustedSince = 0;
};

/// Why the body of a function is not interpreted.
enum class Unread : uint8_t {
  /// See OwnCode.
  Foreign,
  /// It is in another file, or the function is not known.
  OutOfSight,
  /// It could show nothing new.
  Skipped,
};

class Model {
public:
  virtual ~Model() = default;

  /// Is handed each call of a known function first. Returns whether it has had
  /// the call's effects.
  virtual bool call(const Call &Made) = 0;
  virtual void noteUnread(const Call &Made, Unread Reason) = 0;
  virtual void noteDestroyed(const Cell &Object) = 0;
  /// The rest of the code is past a limit, and will not be interpreted.
  virtual void noteLimit() = 0;

  virtual unsigned doubtsAbout(const clang::Expr &Condition) = 0;
  /// What a call depends on, other than its arguments.
  virtual size_t hashState() = 0;

  /// As in Store::Observer.
  virtual void noteExposed(Value Lost) = 0;
  virtual Value mergeTokens(Value A, Value B) = 0;
};

} // namespace bindcheck::interpret

#endif
