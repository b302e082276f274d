//! Turns Tiled's XML into the tree that its JSON has. Attributes stay strings.

use roxmltree::Node;
use serde_json::{Map, Value, json};

use crate::export::fault::Fault;
use crate::export::syntax::{parse_xml, root_name};

type Fields = Map<String, Value>;

/// `None` for XML that is not a Tiled map.
pub(crate) fn parse_tmx(text: &str) -> Option<Result<Value, Fault>> {
    (root_name(text)? == "map" && text.contains("tilewidth")).then(|| parse(text))
}

/// Parses a map, a tileset or a template. The root's `type` says which it is.
pub(super) fn parse(text: &str) -> Result<Value, Fault> {
    let document = parse_xml(text)?;
    let mut root = tree(document.root_element());
    root["type"] = document.root_element().tag_name().name().into();
    if document.descendants().any(|node| node.is_comment()) {
        root["comments"] = true.into();
    }
    Ok(root)
}

fn tree(node: Node) -> Value {
    let mut fields = attributes(node);
    let parent = node.tag_name().name();
    for child in node.children().filter(Node::is_element) {
        match (parent, child.tag_name().name()) {
            ("map" | "group", tag @ ("layer" | "objectgroup" | "imagelayer" | "group")) => {
                let mut layer = tree(child);
                layer["type"] = if tag == "layer" { "tilelayer" } else { tag }.into();
                push(&mut fields, "layers", layer);
            }
            ("map", "tileset") => push(&mut fields, "tilesets", tree(child)),
            ("tileset", "tile") => push(&mut fields, "tiles", tree(child)),
            ("objectgroup", "object") => push(&mut fields, "objects", tree(child)),
            ("layer", "data") => fields.extend(layer_data(child)),
            (_, "properties") => {
                for property in children(child, "property") {
                    push(&mut fields, "properties", tree(property));
                }
            }
            (_, "image") => fields.extend(image(child)),
            (_, tag) => {
                fields.insert(tag.to_owned(), other_child(child));
            }
        }
    }
    fields.into()
}

fn other_child(node: Node) -> Value {
    match node.tag_name().name() {
        "ellipse" | "capsule" | "point" => true.into(),
        "polygon" | "polyline" => {
            let point = |pair: &str| {
                let (x, y) = pair.split_once(',').unwrap_or((pair, "?"));
                json!({"x": x, "y": y})
            };
            node.attribute("points").unwrap_or_default().split_whitespace().map(point).collect()
        }
        _ => tree(node),
    }
}

/// `source` becomes `image`, `width` becomes `imagewidth`, and so on.
fn image(node: Node) -> impl Iterator<Item = (String, Value)> {
    let key = |name: String| if name == "source" { "image".into() } else { format!("image{name}") };
    attributes(node).into_iter().map(move |(name, value)| (key(name), value))
}

fn layer_data(data: Node) -> Fields {
    let is_encoded = data.has_attribute("encoding");
    let mut fields = attributes(data);
    for chunk in children(data, "chunk") {
        let mut chunk_fields = attributes(chunk);
        chunk_fields.insert("data".into(), numbers(chunk, is_encoded));
        push(&mut fields, "chunks", chunk_fields.into());
    }
    if !fields.contains_key("chunks") {
        fields.insert("data".into(), numbers(data, is_encoded));
    }
    fields
}

/// The encoded text, or else an array of the numbers in the `<tile>` elements.
fn numbers(node: Node, is_encoded: bool) -> Value {
    if is_encoded {
        let texts = node.children().filter(Node::is_text).filter_map(|child| child.text());
        return texts.collect::<String>().into();
    }
    children(node, "tile").map(|tile| tile.attribute("gid").unwrap_or("0")).collect()
}

fn attributes(node: Node) -> Fields {
    node.attributes().map(|it| (it.name().to_owned(), it.value().into())).collect()
}

fn push(fields: &mut Fields, key: &str, item: Value) {
    match fields.entry(key).or_insert(Value::Null) {
        Value::Array(items) => items.push(item),
        other => *other = Value::Array(vec![item]),
    }
}

fn children<'a, 'b>(node: Node<'a, 'b>, tag: &str) -> impl Iterator<Item = Node<'a, 'b>> {
    node.children().filter(move |child| child.has_tag_name(tag))
}
