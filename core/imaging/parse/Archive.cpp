#include "core/imaging/parse/Archive.h"

#include "core/imaging/Limits.h"

#include <zip.h>

#include <algorithm>
#include <cctype>

namespace sonograde {
namespace {

constexpr std::uint64_t gigabyte = 1ULL << 30;

Error tooLarge(const std::string &name)
{
    return Error(Code::ArchiveTooLarge, name, limits::archiveFiles, limits::archiveGigabytes,
                 limits::memberGigabytes, limits::packingRatio);
}

/// Some Windows tools separate folders with a backslash. But in Shift JIS, GBK and Big5 the same
/// byte is also the second half of many letters, and a ZIP does not say which set its names are in.
/// `name` has a letter for each byte of `raw`, unless the two are equal and so UTF-8.
std::string withSlashes(std::string name, std::string_view raw, bool archiveHasSlashes)
{
    const auto high = [&](std::size_t at) { return static_cast<unsigned char>(raw[at]) > 0x80; };
    const bool utf8 = name == raw;
    bool secondHalf = false;
    bool afterPlainLetter = false;
    for (std::size_t at = 0, place = 0; at < raw.size(); ++at) {
        if (raw[at] == '\\') {
            // In José\1.png, a lone high byte ends a word of a single-byte set.
            const bool endsWord = afterPlainLetter && !raw.substr(at + 1).starts_with('.');
            const bool inLetter =
                archiveHasSlashes ? at > 0 && high(at - 1) : secondHalf && !endsWord;
            place = name.find('\\', place) + 1;
            if (utf8 || !inLetter)
                name.at(place - 1) = '/';
        }
        if (secondHalf || !high(at))
            afterPlainLetter =
                !secondHalf && std::isalpha(static_cast<unsigned char>(raw[at])) != 0;
        secondHalf = !secondHalf && high(at);
    }
    return name;
}

} // namespace

Archive::Archive(const std::string &file) : m_zip(nullptr, zip_discard)
{
    int error = 0;
    m_zip.reset(zip_open(file.c_str(), ZIP_RDONLY, &error));
    // The list of members is at the end, so a file that starts like a ZIP and has none is cut off.
    if (error == ZIP_ER_NOZIP || error == ZIP_ER_TRUNCATED_ZIP)
        throw Error(Code::Truncated, file);
    if (!m_zip)
        throw Error(Code::Damaged, file, TEXT("Cause", "its list of files cannot be read"));

    const zip_int64_t count = zip_get_num_entries(m_zip.get(), 0);
    if (count > limits::archiveFiles)
        throw tooLarge(file);
    const auto rawName = [&](int index) {
        const char *name = zip_get_name(m_zip.get(), index, ZIP_FL_ENC_RAW);
        return std::string_view(name ? name : "");
    };
    bool hasSlashes = false;
    for (int i = 0; i < count && !hasSlashes; ++i)
        hasSlashes = rawName(i).find('/') != std::string_view::npos;
    double total = 0;
    for (int i = 0; i < count; ++i) {
        zip_stat_t entry;
        if (zip_stat_index(m_zip.get(), i, 0, &entry) != 0)
            throw Error(Code::Damaged, file, zip_strerror(m_zip.get()));
        total += static_cast<double>(entry.size);
        const std::string name = withSlashes(entry.name, rawName(i), hasSlashes);
        if (!name.ends_with('/'))
            m_members.push_back({(file + '/').append(name), file, i});
    }
    if (total > static_cast<double>(limits::archiveGigabytes * gigabyte))
        throw tooLarge(file);
    std::ranges::stable_sort(m_members, {}, &Location::name);
}

ScratchFile Archive::unpack(const Location &member) const
{
    zip_stat_t entry;
    if (zip_stat_index(m_zip.get(), member.member, 0, &entry) != 0)
        throw Error(Code::NotFound, member.name);
    if (entry.encryption_method != ZIP_EM_NONE)
        throw Error(Code::Encrypted, member.name);
    if (entry.size > limits::memberGigabytes * gigabyte
        || (entry.size > limits::bufferBytes
            && entry.size / limits::packingRatio > entry.comp_size))
        throw tooLarge(member.name);

    const std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> packed(
        zip_fopen_index(m_zip.get(), member.member, 0), zip_fclose);
    if (!packed)
        throw Error(Code::UnsupportedEncoding, member.name, zip_strerror(m_zip.get()));
    ScratchFile unpacked;
    std::string buffer(std::size_t{1} << 18, '\0');
    std::uint64_t total = 0;
    while (const zip_int64_t size = zip_fread(packed.get(), buffer.data(), buffer.size())) {
        if (size < 0)
            throw Error(Code::Damaged, member.name, zip_file_strerror(packed.get()));
        total += size;
        if (total > entry.size)
            throw Error(Code::Damaged, member.name,
                        TEXT("Cause", "it is larger than the archive says"));
        unpacked.append({buffer.data(), static_cast<std::size_t>(size)});
    }
    return unpacked;
}

} // namespace sonograde
