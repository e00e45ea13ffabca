#include "read/binds/BuiltText.h"

using namespace clang;

namespace bindcheck {

size_t hashOf(KnownText Text) {
  if (const auto *Built = llvm::dyn_cast_if_present<const BuiltText *>(Text))
    return Built->Hash;
  return llvm::hash_value(Text.getOpaqueValue());
}

const BuiltText *buildText(Facts &Model, const StringLiteral *Format,
                           ArrayRef<KnownText> Parts) {
  void **Values = Model.Arena.Allocate<void *>(Parts.size());
  size_t Hash = llvm::hash_value(Format);
  for (size_t I = 0; I < Parts.size(); ++I) {
    Values[I] = Parts[I].getOpaqueValue();
    Hash = llvm::hash_combine(Hash, hashOf(Parts[I]));
  }
  return Model.make(BuiltText{Format, {Values, Parts.size()}, Hash});
}

namespace {

class TextJoiner {
public:
  void add(KnownText Text) {
    // Each step can double the length of a string. What comes after this many
    // is left as a gap.
    constexpr unsigned MaxSteps = 1000;
    if (!Text || ++Steps > MaxSteps)
      return addGap();
    if (const auto *String = dyn_cast<const StringLiteral *>(Text)) {
      const std::optional<std::string> Bytes = narrowText(*String);
      return Bytes ? addSlice(*String, *Bytes, *Bytes) : addGap();
    }
    const BuiltText &Built = *cast<const BuiltText *>(Text);
    if (Built.Format)
      return addFormatted(*Built.Format, Built.Parts);
    for (void *Part : Built.Parts)
      add(KnownText::getFromOpaqueValue(Part));
  }

  std::string Value;
  SmallVector<TextPart> Parts;

private:
  void addGap() {
    if (!Parts.empty() && !Parts.back().Source)
      return;
    Parts.push_back({nullptr, 0, static_cast<uint32_t>(script::Gap.size())});
    Value += script::Gap;
  }

  void addSlice(const StringLiteral &String, StringRef Bytes, StringRef Slice) {
    if (Slice.empty())
      return;
    Parts.push_back({&String,
                     static_cast<uint32_t>(Slice.begin() - Bytes.begin()),
                     static_cast<uint32_t>(Slice.size())});
    Value += Slice;
  }

  void addFormatted(const StringLiteral &Format, ArrayRef<void *> Arguments) {
    const std::optional<std::string> Bytes = narrowText(Format);
    if (!Bytes)
      return addGap();
    for (StringRef Rest = *Bytes; !Rest.empty();) {
      const bool IsEscape = Rest.substr(Rest.find('%')).starts_with("%%");
      const StringRef Plain = Rest.take_front(Rest.find('%') + IsEscape);
      addSlice(Format, *Bytes, Plain);
      Rest = Rest.drop_front(Plain.size());
      if (!Rest.consume_front("%") || IsEscape)
        continue;
      const StringRef Options =
          Rest.take_front(Rest.find_first_not_of("+-#*. 0123456789lhz"));
      Arguments =
          Arguments.drop_front(std::min(Options.count('*'), Arguments.size()));
      if (Rest.starts_with("s") && !Arguments.empty())
        add(KnownText::getFromOpaqueValue(Arguments.front()));
      else
        addGap();
      Arguments = Arguments.drop_front(!Arguments.empty());
      Rest = Rest.substr(Options.size() + 1);
    }
  }

  unsigned Steps = 0;
};

} // namespace

Literal readText(ReadContext &Ctx, KnownText Text) {
  if (!Text)
    return {};
  const auto *String = dyn_cast<const StringLiteral *>(Text);
  if (String && String->getCharByteWidth() == 1)
    return Ctx.Source.literal(*String);
  TextJoiner Joiner;
  Joiner.add(Text);
  if (none_of(Joiner.Parts, [](const TextPart &Part) { return Part.Source; }))
    return {};
  return Ctx.Source.literal(Ctx.Model.keep(Joiner.Value),
                            ArrayRef(Joiner.Parts).copy(Ctx.Model.Arena));
}

Literal readWholeText(ReadContext &Ctx, KnownText Text) {
  const Literal Result = readText(Ctx, Text);
  return script::hasGap(Result.Value) ? Literal() : Result;
}

} // namespace bindcheck
