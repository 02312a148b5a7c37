//! wasm-bindgen ends each import's name with a random-looking hash, once in the module and once in its script.
//! Those cannot be compressed, and cost about 3 kB. A count of the same length tells the names apart as well.

const PREFIX: &[u8] = b"__wbg_";
const HASH_LENGTH: usize = 16;

/// Renames the imports alike in all `files`. No length changes, so a module stays valid.
pub fn replace_hashes(files: [&mut [u8]; 2]) {
    let mut seen: Vec<(Vec<u8>, Vec<u8>)> = Vec::new();
    for bytes in files {
        for word in bytes.split_mut(|&byte| !(byte.is_ascii_alphanumeric() || byte == b'_')) {
            // In a module the byte before a name is its length, which can look like a letter.
            let Some(start) = word.windows(PREFIX.len()).position(|it| it == PREFIX) else { continue };
            let word = &mut word[start..];
            let (stem, hash) = word.split_at_mut(word.len().saturating_sub(HASH_LENGTH));
            if stem.ends_with(b"_") && hash.iter().all(u8::is_ascii_hexdigit) {
                let name = (stem.to_vec(), hash.to_vec());
                let count = seen.iter().take_while(|it| **it != name).filter(|it| it.0 == name.0).count();
                if !seen.contains(&name) {
                    seen.push(name);
                }
                hash.copy_from_slice(format!("{count:0HASH_LENGTH$}").as_bytes());
            }
        }
    }
}

#[test]
fn names_stay_distinct_and_agree_across_files() {
    let mut script = *b"{__wbg_new_0123456789abcdef:a,__wbg_new_fedcba9876543210:b,__wbg_widget_free:c}";
    let mut module = *b"A__wbg_new_fedcba9876543210\0";
    replace_hashes([&mut script, &mut module]);
    assert_eq!(&script, b"{__wbg_new_0000000000000000:a,__wbg_new_0000000000000001:b,__wbg_widget_free:c}");
    assert_eq!(&module, b"A__wbg_new_0000000000000001\0");
}
