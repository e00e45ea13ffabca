#include "read/binds/BuiltText.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace bindcheck {

using interpret::Value;

Value buildText(interpret::Store &Memory, Value Format, ArrayRef<Value> Parts) {
  size_t Hash = Format.hash();
  uint32_t Birth = Format.isKnown() ? Format.Birth : UINT32_MAX;
  for (Value Part : Parts) {
    Hash = llvm::hash_combine(Hash, Part.hash());
    Birth = Part.isKnown() ? std::min(Birth, Part.Birth) : Birth;
  }
  return makeToken<BuiltText>(Memory, Hash, Format.literal(),
                              Parts.copy(Memory.arena()), Format.Birth)
      .bornAt(Birth);
}

namespace {

class TextJoiner {
public:
  explicit TextJoiner(uint32_t TrustedSince) : TrustedSince(TrustedSince) {}

  void add(Value Text) {
    // Each step can double the length of a string. What comes after this many
    // is left as a gap.
    constexpr unsigned MaxSteps = 1000;
    const auto *Built = Text.as<BuiltText>();
    const uint32_t Birth = !Built          ? Text.Birth
                           : Built->Format ? Built->FormatBirth
                                           : TrustedSince;
    if (++Steps > MaxSteps || Birth < TrustedSince)
      return addGap();
    if (Built && !Built->Format) {
      for (Value Part : Built->Parts)
        add(Part);
      return;
    }
    if (Text.integer())
      return addPart(nullptr, 0, llvm::itostr(*Text.integer()));
    const StringLiteral *String = Built ? Built->Format : Text.literal();
    const std::optional<std::string> Bytes =
        String ? narrowText(*String) : std::nullopt;
    if (!Bytes)
      addGap();
    else if (Built)
      addFormatted(*String, *Bytes, Built->Parts);
    else
      addPart(String, 0, *Bytes);
  }

  std::string Joined;
  SmallVector<TextPart> Parts;

private:
  void addPart(const StringLiteral *Source, size_t Begin, StringRef Bytes) {
    if (Bytes.empty())
      return;
    Parts.push_back({Source, static_cast<uint32_t>(Begin),
                     static_cast<uint32_t>(Bytes.size())});
    Joined += Bytes;
  }

  void addGap() {
    if (!StringRef(Joined).ends_with(script::Gap))
      addPart(nullptr, 0, script::Gap);
  }

  void addFormatted(const StringLiteral &Format, StringRef Bytes,
                    ArrayRef<Value> Arguments) {
    for (StringRef Rest = Bytes; !Rest.empty();) {
      const bool IsEscape = Rest.substr(Rest.find('%')).starts_with("%%");
      const StringRef Plain = Rest.take_front(Rest.find('%') + IsEscape);
      addPart(&Format, Plain.begin() - Bytes.begin(), Plain);
      Rest = Rest.drop_front(Plain.size());
      if (!Rest.consume_front("%") || IsEscape)
        continue;
      const StringRef Options =
          Rest.take_front(Rest.find_first_not_of("+-#*. 0123456789lhz"));
      const StringRef Conversion = Rest.take_front(Options.size() + 1);
      Rest = Rest.drop_front(Conversion.size());
      Arguments =
          Arguments.drop_front(std::min(Options.count('*'), Arguments.size()));
      const Value Argument = Arguments.empty() ? Value() : Arguments.front();
      Arguments = Arguments.drop_front(!Arguments.empty());
      add(isWrittenPlainly(Argument, Conversion) ? Argument : Value());
    }
  }

  static bool isWrittenPlainly(Value Argument, StringRef Conversion) {
    if (!Argument.integer())
      return Conversion.ltrim("lh") == "s";
    return llvm::isInt<32>(*Argument.integer()) &&
           (Conversion.ltrim('l') == "d" || Conversion.ltrim('l') == "i" ||
            (Conversion.ltrim('l') == "u" && Argument.integer() >= 0));
  }

  const uint32_t TrustedSince;
  unsigned Steps = 0;
};

} // namespace

std::optional<std::string> spellText(Value Text) {
  TextJoiner Joiner(0);
  Joiner.add(isText(Text) ? Text : Value());
  return script::hasGap(Joiner.Joined) ? std::nullopt
                                       : std::optional(Joiner.Joined);
}

Literal readText(ReadContext &Ctx, Value Text, uint32_t TrustedSince) {
  const StringLiteral *String = Text.literal();
  if (String && (String->getCharByteWidth() == 1 || String->getLength() == 0) &&
      Text.Birth >= TrustedSince)
    return Ctx.Source.literal(*String);
  TextJoiner Joiner(TrustedSince);
  Joiner.add(Text);
  if (none_of(Joiner.Parts, [](const TextPart &Part) { return Part.Source; }))
    return {};
  return Ctx.Source.literal(Ctx.Model.keep(Joiner.Joined),
                            ArrayRef(Joiner.Parts).copy(Ctx.Model.Arena));
}

} // namespace bindcheck
