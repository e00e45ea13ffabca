// Values as bytes, for the cache and for the processes that parse.
//
// A struct takes part by listing its members in
//   template <typename Archive> void transfer(Archive &A) { A(First, Second); }

#ifndef BINDCHECK_PLUGIN_CLI_RECORD_H
#define BINDCHECK_PLUGIN_CLI_RECORD_H

#include "llvm/Support/LEB128.h"
#include "llvm/Support/xxhash.h"
#include <optional>
#include <vector>

namespace bindcheck::cli {

class RecordWriter {
public:
  template <typename... T> void operator()(T &...Values) {
    (write(Values), ...);
  }

  std::string Bytes;

private:
  void write(std::string &Text) {
    uint64_t Size = Text.size();
    write(Size);
    Bytes += Text;
  }
  template <typename T> void write(std::vector<T> &Items) {
    uint64_t Size = Items.size();
    write(Size);
    for (T &Item : Items)
      write(Item);
  }
  template <typename T> void write(T &Value) {
    if constexpr (std::is_integral_v<T>) {
      uint8_t Encoded[10];
      Bytes.append(
          Encoded,
          Encoded + llvm::encodeULEB128(static_cast<uint64_t>(Value), Encoded));
    } else {
      Value.transfer(*this);
    }
  }
};

class RecordReader {
public:
  explicit RecordReader(llvm::StringRef Bytes) : Rest(Bytes) {}

  template <typename... T> void operator()(T &...Values) {
    (read(Values), ...);
  }

  bool isComplete() const { return !Fault && Rest.empty(); }

private:
  /// No list or text is longer than the bytes that are left.
  size_t readSize() {
    uint64_t Size = 0;
    read(Size);
    if (Size > Rest.size())
      Fault = "cut short";
    return Fault ? 0 : Size;
  }
  void read(std::string &Text) {
    const size_t Size = readSize();
    Text = Rest.take_front(Size).str();
    Rest = Rest.drop_front(Size);
  }
  template <typename T> void read(std::vector<T> &Items) {
    for (size_t Left = readSize(); Left > 0 && !Fault; --Left)
      read(Items.emplace_back());
  }
  template <typename T> void read(T &Value) {
    if constexpr (std::is_integral_v<T>) {
      if (Fault)
        return;
      unsigned Length = 0;
      Value = static_cast<T>(llvm::decodeULEB128(Rest.bytes_begin(), &Length,
                                                 Rest.bytes_end(), &Fault));
      Rest = Rest.substr(Length);
    } else {
      Value.transfer(*this);
    }
  }

  llvm::StringRef Rest;
  const char *Fault = nullptr;
};

/// The bytes end in their checksum.
template <typename T> std::string encodeRecord(T &Value) {
  RecordWriter Writer;
  Writer(Value);
  const uint64_t Checksum = llvm::xxHash64(Writer.Bytes);
  Writer.Bytes.append(reinterpret_cast<const char *>(&Checksum),
                      sizeof(Checksum));
  return std::move(Writer.Bytes);
}

/// Nothing, if the bytes are damaged.
template <typename T> std::optional<T> decodeRecord(llvm::StringRef Bytes) {
  if (Bytes.size() < sizeof(uint64_t))
    return std::nullopt;
  const llvm::StringRef Body = Bytes.drop_back(sizeof(uint64_t));
  const uint64_t Checksum = llvm::xxHash64(Body);
  if (std::memcmp(Body.end(), &Checksum, sizeof(Checksum)) != 0)
    return std::nullopt;
  RecordReader Reader(Body);
  T Value;
  Reader(Value);
  if (!Reader.isComplete())
    return std::nullopt;
  return Value;
}

} // namespace bindcheck::cli

#endif
