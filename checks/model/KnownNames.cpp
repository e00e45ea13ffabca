#include "model/KnownNames.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace bindcheck {

constexpr StringLiteral BindInfix = "_BIND";

std::string MacroShape::name(StringRef Stem) const {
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

bool isHeaderPath(StringRef Path) {
  static constexpr StringLiteral Extensions[] = {
      ".h", ".hh", ".hpp", ".hxx", ".h++", ".inl", ".inc", ".ipp", ".tpp"};
  return is_contained(Extensions, sys::path::extension(Path).lower());
}

} // namespace bindcheck
