// What becomes of a bind in a packaged game: whether it is there, and how the
// C++ that the static JIT generates calls it.

#ifndef BINDCHECK_MODEL_PACKAGING_H
#define BINDCHECK_MODEL_PACKAGING_H

#include "model/Source.h"

namespace bindcheck {

/// What is wrong with the text of a native call.
struct NativeFault {
  enum Kind : uint8_t {
    ShortLivedName,
    FileLocalName,
    /// It means something only where the bind stands.
    RelativeName,
    UnknownName,
    Inaccessible,
    /// Given does not convert to the parameter's type, Wanted.
    WrongArgument,
    /// For these two, Given lists the types of the arguments.
    Ambiguous,
    NoOverload,
    /// The result, Given, does not convert to Wanted.
    WrongResult,
    /// It does, but a reference is then bound to a temporary.
    ConvertedResult,
    /// The same, for a result that is a reference to another type.
    CopiedResult,
    /// A constructor's added text follows an argument directly.
    MissingComma,
    /// Given is called in place of Wanted.
    OtherFunction,
    OtherClass,
    /// The bound code does not just hand its arguments to the constructor.
    OtherArguments,
    DroppedCode,
  };

  Kind FaultKind = UnknownName;
  /// The declaration or code that shows it, if there is any.
  Location At = Location::None;
  llvm::StringRef Given = "";
  llvm::StringRef Wanted = "";

  template <typename Archive> void transfer(Archive &A) {
    A(FaultKind, At, Given, Wanted);
  }
};

/// The name by which generated C++ calls a bind, from METHOD, FUNC or a
/// SCRIPT_NATIVE macro.
struct NativeForm {
  enum Kind : uint8_t {
    /// The JIT has code of its own for the call, or the form is not known.
    Other,
    Method,
    Function,
    Constructor,
    Destructor,
    Assignment,
    /// `Name_Template` for some containers, and `Name` for the rest.
    Templated,
  };

  Kind FormKind = Other;
  /// Empty if it is computed.
  llvm::StringRef Name;
  Location At = Location::None;
  /// It matters only if the JIT has a C++ name for each of the bind's types.
  const NativeFault *Fault = nullptr;

  template <typename Archive> void transfer(Archive &A) {
    A(FormKind, Name, At, Fault);
  }
};

/// Why only the editor has a bind.
struct EditorPlace {
  /// The directive, if it is not the module that is the reason.
  Location DirectiveAt = Location::None;
  llvm::StringRef Module;

  template <typename Archive> void transfer(Archive &A) {
    A(DirectiveAt, Module);
  }
};

struct Packaging {
  /// The target has the static JIT, and a packaged game has the bind. False
  /// unless jit-call is on.
  bool MayBeJitted = false;
  bool IsMarkedEditorOnly = false;
  /// Code that could not be read may have marked it, or given it a native form.
  bool MayHaveUnseenMarks = false;
  const NativeForm *Native = nullptr;
  /// Null unless a packaged game lacks the bind, and has its class.
  const EditorPlace *OnlyInEditor = nullptr;

  template <typename Archive> void transfer(Archive &A) {
    A(MayBeJitted, IsMarkedEditorOnly, MayHaveUnseenMarks, Native,
      OnlyInEditor);
  }
};

/// What one file shows of whether the JIT has a C++ name for a script type.
/// Where files differ, the later kind holds.
struct JitType {
  enum Kind : uint8_t {
    /// It has one only if some FAngelscriptType gives it.
    UpToEntry,
    Unnamed,
    /// Its FAngelscriptType has a GetCppForm that is not understood.
    Unknown,
    /// It has one, but that does not serve in a pointer call.
    Delegate,
    /// It has one, but not inside a template.
    UnscopedEnum,
    Named,
  };

  /// Empty if it is computed.
  llvm::StringRef ScriptName;
  Kind Naming = Unknown;

  template <typename Archive> void transfer(Archive &A) {
    A(ScriptName, Naming);
  }
};

/// How the target's calling convention passes a class by value.
struct ClassPassing {
  enum Kind : uint8_t {
    /// In registers or on the stack.
    Contents,
    /// As the address of a copy, which the caller destroys if there is need.
    Address,
    /// The same, but the callee destroys the copy, and that does some work.
    AddressToDestroy,
  };

  /// As CppType::Id.
  llvm::StringRef Id;
  Kind PassedAs = Address;

  template <typename Archive> void transfer(Archive &A) { A(Id, PassedAs); }
};

} // namespace bindcheck

#endif
