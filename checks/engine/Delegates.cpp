#include "engine/Delegates.h"
#include "base/Assert.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Twine.h"

using namespace llvm;

namespace bindcheck::engine {

constexpr StringLiteral BindInfix = "_BIND";

bool isDelegate(const CppType &Type, Delegate::Kind Kind) {
  return any_of(DelegateTemplates, [&](const DelegateTemplate &Template) {
    return Template.Kind == Kind && Type.isA(Template.Name);
  });
}

std::string MacroShape::name(StringRef Stem) const {
  BINDCHECK_ASSERT(Count < std::size(CountSuffixes),
                   "no macro takes that many parameters");
  return (Twine(IsMulticast ? MulticastPrefix : "") + Stem +
          (IsBind ? BindInfix : "") + CountSuffixes[Count])
      .str();
}

std::optional<MacroShape> MacroShape::parse(StringRef Name, StringRef Stem) {
  for (bool IsMulticast : {false, true}) {
    StringRef Rest = Name;
    if ((IsMulticast && !Rest.consume_front(MulticastPrefix)) ||
        !Rest.consume_front(Stem))
      continue;
    bool IsBind = Rest.consume_front(BindInfix);
    const StringLiteral *Suffix = find(CountSuffixes, Rest);
    if (Suffix != std::end(CountSuffixes))
      return MacroShape{IsMulticast, IsBind,
                        static_cast<unsigned>(Suffix - CountSuffixes)};
  }
  return std::nullopt;
}

std::vector<MacroShape> MacroShape::all() {
  std::vector<MacroShape> Shapes;
  for (bool IsMulticast : {false, true})
    for (bool IsBind : {false, true})
      for (unsigned Count = 0; Count < std::size(CountSuffixes); ++Count)
        Shapes.push_back({IsMulticast, IsBind, Count});
  return Shapes;
}

} // namespace bindcheck::engine
