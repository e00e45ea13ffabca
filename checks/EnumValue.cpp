// A value that a script enum cannot hold. Each has one byte, whatever the C++
// enum has:
//
//   FAngelscriptBinds::Enum("EDamage")["Fire"] = 1 << 8;

#include "engine/Layout.h"
#include "support/CheckContext.h"

using namespace llvm;

namespace bindcheck {

/// A C++ parameter that is wider than a byte, and is given script's \p Name.
static const CppParameter *findWideParameter(const Facts &Model,
                                             StringRef Name) {
  for (const Bind &Call : Model.Binds) {
    const CppEntity *Target =
        Call.Text && !Call.isVariable() ? calledTarget(Call) : nullptr;
    if (!Target)
      continue;
    for (auto [Script, Cpp] : CallLayout(Call, *Target).pairs(Call))
      if (Script->DataType.Name == Name && !Script->isReference() &&
          engine::integerWidth(Cpp->Type->referent()) > 1)
        return Cpp;
  }
  return nullptr;
}

void checkEnumValue(CheckContext &C) {
  StringMap<const CppParameter *> WideParameters;
  for (const EnumValue &Entry : C.Model.EnumValues) {
    const int64_t Value = Entry.Value.value_or(0);
    if (Value >= 0 && Value <= UINT8_MAX)
      continue;
    const StringRef Enum = Entry.Enum->Name.Value;
    const std::string NameAndValue =
        (Entry.Name ? quote(Entry.Name.Value) : "the value") + " is " +
        std::to_string(Value);
    const Site Origin =
        Site::other(Entry.ValueAt, Enum + ": " + Entry.Name.Value);
    const std::string LowByte = std::to_string(static_cast<uint8_t>(Value));
    if (Value < INT8_MIN || Value > UINT8_MAX) {
      C.Reports
          .add(CheckId::EnumValue, Origin,
               NameAndValue + ", but a script enum has only one byte")
          .effect(Severity::High,
                  "at run time scripts see only its low byte, which is " +
                      LowByte);
      continue;
    }
    // A negative value does no harm while it stays in one byte.
    auto [Wide, IsNew] = WideParameters.try_emplace(Enum, nullptr);
    if (IsNew && !Enum.empty())
      Wide->second = findWideParameter(C.Model, Enum);
    if (const CppParameter *Cpp = Wide->second)
      C.Reports
          .add(CheckId::EnumValue, Origin,
               NameAndValue +
                   ", but a script enum has one byte, which loses its sign "
                   "in a wider C++ type")
          .effect(Severity::High, "at run time C++ receives " + LowByte)
          .note(Cpp->At, "this parameter takes it as " + describe(*Cpp->Type));
  }
}

} // namespace bindcheck
