#include "tool/output/BindTarget.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace bindcheck::tool {

static std::string spellIfKnown(const CppType *Type) {
  return Type && !Type->is(CppType::Opaque) ? spell(*Type) : "?";
}

std::optional<std::string> spellTarget(const Bind &Call, Detail Level) {
  const CppEntity *Target = Call.Target;
  if (!Target && !Call.Offset)
    return std::nullopt;
  if (!Target)
    return "offset " + itostr(*Call.Offset);
  std::string Spelling = spellIfKnown(Target->Type) + " ";
  if (Target->Class)
    Spelling += spell(*Target->Class) + "::";
  Spelling += !Target->Name.empty() ? Target->Name.str()
              : Call.isVariable()   ? "?"
                                    : "<lambda>";
  if (Call.isVariable())
    return Spelling;
  const bool IsWhole = Level == Detail::Declaration;
  std::vector<std::string> Parameters;
  for (const CppParameter &Parameter : Target->Parameters) {
    std::string &Text = Parameters.emplace_back(spellIfKnown(Parameter.Type));
    if (IsWhole && !Parameter.Name.empty())
      Text += " " + Parameter.Name.str();
  }
  return Spelling + "(" + join(Parameters, ", ") + ")" +
         (IsWhole && Target->IsConstMethod ? " const" : "");
}

} // namespace bindcheck::tool
