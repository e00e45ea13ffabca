#include "read/wrappers/MacroRecorder.h"
#include "engine/BuildTools.h"
#include "engine/Delegates.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace bindcheck {
namespace {

class MacroRecorder : public PPCallbacks {
public:
  MacroRecorder(Preprocessor &PP, StringRef Stem, MacroTokenReader &Macros,
                std::vector<RecordedMacro> &Out)
      : PP(PP), Stem(Stem), Macros(Macros), Out(Out) {}

  /// This runs for every macro in the translation unit.
  void MacroExpands(const Token &Name, const MacroDefinition &Macro,
                    SourceRange Range, const MacroArgs *Arguments) override {
    if (!Arguments)
      return;
    StringRef Text = Name.getIdentifierInfo()->getName();
    if (Text.size() >= Stem.size() &&
        (Text.front() == Stem.front() ||
         Text.front() == engine::MulticastPrefix.front()))
      record(Name, *Arguments, Macro.getMacroInfo()->isVariadic(),
             Range.getEnd());
  }

private:
  bool isDefined(StringRef Name) const {
    const IdentifierInfo *Identifier = findIdentifier(PP, Name);
    return Identifier && Identifier->hasMacroDefinition();
  }

  LLVM_ATTRIBUTE_NOINLINE void record(const Token &Name,
                                      const MacroArgs &Arguments,
                                      bool IsVariadic, SourceLocation End) {
    std::optional<engine::MacroShape> Shape =
        engine::MacroShape::parse(Name.getIdentifierInfo()->getName(), Stem);
    if (!Shape || isInsideRecorded(Name.getLocation(), Shape->IsBind))
      return;
    engine::MacroShape Other = *Shape;
    Other.IsMulticast = !Other.IsMulticast;
    Out.push_back({*Shape, Macros.capture(Name, Arguments, IsVariadic, End),
                   isDefined(Other.name(Stem)), isDefined(engine::ClassMacro)});
  }

  /// A team may define one of the macros in terms of another. Only the outer
  /// one says what the user meant.
  bool isInsideRecorded(SourceLocation Loc, bool IsBind) const {
    const SourceManager &SM = PP.getSourceManager();
    while (Loc.isMacroID() && !Out.empty()) {
      Loc = SM.getImmediateExpansionRange(Loc).getBegin();
      if (Loc == Out.back().Call.Name.Loc)
        return Out.back().Shape.IsBind == IsBind;
    }
    return false;
  }

  Preprocessor &PP;
  StringRef Stem;
  MacroTokenReader &Macros;
  std::vector<RecordedMacro> &Out;
};

} // namespace

void recordMacros(Preprocessor &PP, StringRef Stem, MacroTokenReader &Macros,
                  std::vector<RecordedMacro> &Out) {
  PP.addPPCallbacks(std::make_unique<MacroRecorder>(PP, Stem, Macros, Out));
}

} // namespace bindcheck
