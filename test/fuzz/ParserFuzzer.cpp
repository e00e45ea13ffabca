// A libFuzzer target that parses its input in each form, and checks what the
// checks and the fix-its take for granted about the result.

#include "engine/Types.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/raw_ostream.h"
#include <cstdlib>

using namespace llvm;
using namespace bindcheck::script;

namespace {

unsigned depthOf(const Type &Outer) {
  unsigned Depth = 0;
  for (const Type &Argument : Outer.Arguments)
    Depth = std::max(Depth, depthOf(Argument) + 1);
  return Depth;
}

bool isInside(StringRef Part, StringRef Whole) {
  std::less_equal<> IsNotAfter;
  return IsNotAfter(Whole.begin(), Part.begin()) &&
         IsNotAfter(Part.end(), Whole.end());
}

/// For a part that may be left unset.
bool isUnsetOrInside(StringRef Part, StringRef Whole) {
  return Part.data() == nullptr || isInside(Part, Whole);
}

class Invariants {
public:
  Invariants(StringRef Text, Form As)
      : Text(Text), As(As),
        Parsed(bindcheck::engine::parseDeclaration(Text, As, Arena)) {}

  void check() {
    // With a gap, parts may be missing, and a cure may move the error into it.
    if (hasGap(Text))
      return;
    checkSlots();
    if (Parsed.Error)
      checkError(*Parsed.Error);
    else
      checkComplete();
    checkLeadingComment();
  }

private:
  void require(bool Holds, StringRef Invariant) const {
    if (Holds)
      return;
    errs() << "in form " << static_cast<int>(As) << ", it does not hold that "
           << Invariant << "\n";
    std::abort();
  }

  /// How much of \p Whole is left from its error on.
  static size_t bytesFromError(const Declaration &Of, StringRef Whole) {
    return Whole.end() - Of.Error->Token.begin();
  }

  void checkSlot(const Slot &Part) const {
    require(isUnsetOrInside(Part.Text, Text) &&
                isUnsetOrInside(Part.Name, Text),
            "a slot lies inside the input");
    require(depthOf(Part.DataType) <= MaxNesting,
            "types nest within the limit");
    forEachType(Part.DataType, [&](const Type &Inner) {
      require(isInside(Inner.Name, Part.Text), "a type lies inside its slot");
      require(Inner.Builtin == Primitive::None || Inner.Arguments.empty(),
              "a primitive has no arguments");
    });
  }

  void checkSlots() {
    checkSlot(Parsed.Result);
    require(isUnsetOrInside(Parsed.Close, Text) &&
                (Parsed.Close.empty() || Parsed.Close == ")"),
            "the closing parenthesis is one of the input's");
    const char *Reached = Parsed.Result.Name.end();
    for (const Slot &Parameter : Parsed.Parameters) {
      checkSlot(Parameter);
      require(!Parameter.Name.empty(), "a parameter has a name");
      require(Reached < Parameter.Text.begin() &&
                  Parameter.Text.end() <= Parameter.Name.begin(),
              "parameters follow each other");
      Reached = Parameter.Name.end();

      Declaration Alone = bindcheck::engine::parseDeclaration(
          Parameter.Text, Form::ParameterType, Arena);
      require(!Alone.Error && Alone.Result.Mode == Parameter.Mode &&
                  Alone.Result.DataType.Name == Parameter.DataType.Name,
              "a parameter's type means the same in a BIND");
    }
  }

  void checkComplete() {
    bool IsFunction = As == Form::Method || As == Form::GlobalFunction;
    require(Text.size() <= MaxDeclarationBytes, "a long input is refused");
    require(!Parsed.Result.DataType.Name.empty(), "there is a type");
    require(Parsed.Result.Name.empty() == (As == Form::ParameterType),
            "all but a parameter's type has a name");
    require(Parsed.Close.empty() != IsFunction &&
                (IsFunction || Parsed.Parameters.empty()),
            "functions, and only they, have a parameter list");
    require(!Parsed.IsConst || As == Form::Method, "only a method is const");
    if (As == Form::GlobalFunction)
      require(
          !bindcheck::engine::parseDeclaration(Text, Form::Method, Arena).Error,
          "a global function would do as a method");
  }

  void checkError(const SyntaxError &Error) {
    require(!isAccepted(Parsed), "an error means refusal");
    require(!Error.Message.empty(), "an error has a message");
    require(isInside(Error.Token, Text) &&
                (Error.After.empty() || isInside(Error.After, Text)),
            "an error lies inside the input");
    require(!Error.Token.empty() || Error.Token.begin() == Text.end(),
            "an error with no token is at the end");
    if (Error.Replacement) {
      require(!Error.IsPastLimit, "a limit has no cure");
      checkCure(Error.Replaced, *Error.Replacement);
    }
  }

  /// An error that remains is another one, or the same kind further on.
  void checkCure(StringRef Replaced, StringRef Replacement) {
    require(isInside(Replaced, Text), "a cure lies inside the input");
    require(Replaced != Replacement, "a cure changes something");
    std::string Cured =
        (Text.take_front(Replaced.begin() - Text.begin()) + Replacement +
         Text.take_back(Text.end() - Replaced.end()))
            .str();
    Declaration Next = bindcheck::engine::parseDeclaration(Cured, As, Arena);
    require(!Next.Error || Next.Error->Message != Parsed.Error->Message ||
                bytesFromError(Next, Cured) < bytesFromError(Parsed, Text),
            "a cure moves the error on");
  }

  void checkLeadingComment() {
    std::string Padded = ("/* : */\t" + Text).str();
    if (Padded.size() > MaxDeclarationBytes)
      return;
    Declaration Other = bindcheck::engine::parseDeclaration(Padded, As, Arena);
    require(isAccepted(Other) == isAccepted(Parsed) &&
                !Other.Error == !Parsed.Error &&
                Other.Parameters.size() == Parsed.Parameters.size(),
            "a comment does not change the verdict");
    if (Parsed.Error)
      require(Other.Error->Message == Parsed.Error->Message &&
                  bytesFromError(Other, Padded) == bytesFromError(Parsed, Text),
              "a comment does not change the error");
  }

  StringRef Text;
  Form As;
  BumpPtrAllocator Arena;
  Declaration Parsed;
};

} // namespace

/// Under ASan an arena poisons its free space, but libLLVM, which is built
/// without it, takes from the same arena and never lifts the poison.
// NOLINTNEXTLINE(*-reserved-identifier,readability-identifier-naming)
extern "C" const char *__asan_default_options() {
  return "allow_user_poisoning=0";
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  for (Form As : {Form::Method, Form::GlobalFunction, Form::Property,
                  Form::ParameterType})
    Invariants({reinterpret_cast<const char *>(Data), Size}, As).check();
  return 0;
}
