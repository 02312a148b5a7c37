//! Choosing a block: a button for each kind, and a list of that kind's forms.

use sneaksense_core::version::Rules;
use sneaksense_core::world::{Block, Facing, Form, Half, Material};
use sneaksense_messages::Lang;
use yew::prelude::*;

use crate::scene::material_colour;
use crate::ui::{Palette, select, toggle};

fn kind_name(block: Block, lang: Lang) -> &'static str {
    match (block.form(), block.material()) {
        (Form::Slab(_), _) => lang.block_slab(),
        (Form::Stairs(..), _) => lang.block_stairs(),
        (Form::Trapdoor(_), _) => lang.block_trapdoor(),
        (Form::Ladder(_), _) => lang.block_ladder(),
        (_, Material::Air) => lang.tool_erase(),
        (_, Material::Stone) => lang.block_stone(),
        (_, Material::Ice) => lang.block_ice(),
        (_, Material::PackedIce) => lang.block_packed_ice(),
        (_, Material::BlueIce) => lang.block_blue_ice(),
        (_, Material::Slime) => lang.block_slime(),
        (_, Material::SoulSand) => lang.block_soul_sand(),
        (_, Material::Wool) => lang.block_carpet(),
        (_, Material::Wood) => lang.block_fence(),
        (_, Material::Glass) => lang.block_pane(),
        (_, Material::Snow) => lang.block_snow(),
        (_, Material::Leaves) => lang.block_vine(),
    }
}

fn form_name(block: Block, lang: Lang) -> String {
    let half = |half: Half| [lang.half_bottom(), lang.half_top()][half as usize];
    let side = |side: Facing| [lang.side_north(), lang.side_south(), lang.side_east(), lang.side_west()][side as usize];
    match block.form() {
        Form::Slab(which) | Form::Trapdoor(which) => half(which).to_owned(),
        Form::Stairs(facing, which) => format!("{} · {}", lang.form_facing(side(facing)), half(which)),
        Form::Ladder(facing) => lang.form_facing(side(facing)),
        Form::Vine(facing) => lang.form_on_side(side(facing)),
        Form::Layers(eighths) => lang.form_layers(eighths + 1, f64::from(eighths) / 8.0),
        _ => String::new(),
    }
}

pub fn palette(chosen: Block, rules: &Rules, lang: Lang, on_choose: &Callback<Block>) -> Html {
    let is_alike = |a: Block, b: Block| kind_name(a, lang) == kind_name(b, lang);
    let mut kinds: Vec<Block> = Block::all().filter(|block| *block != Block::AIR && block.exists(rules)).collect();
    kinds.dedup_by(|a, b| is_alike(*a, *b));
    let kind = |block: Block| {
        let style = format!("background:{}", material_colour(block.material(), &Palette::LIGHT));
        toggle(
            html! { <><i class="swatch" {style} />{kind_name(block, lang)}</> },
            is_alike(block, chosen),
            on_choose.reform(move |_| block),
        )
    };
    let forms: Vec<Block> = Block::all().filter(|&block| is_alike(block, chosen)).collect();
    let names: Vec<String> = forms.iter().map(|&block| form_name(block, lang)).collect();
    let place = forms.iter().position(|&block| block == chosen).unwrap_or(0);
    html! {
        <div class="palette">
            {for kinds.into_iter().map(kind)}
            if names.len() > 1 { {select(lang.block_form(), "bare", names, place, on_choose.reform(move |place: usize| forms[place]))} }
        </div>
    }
}
