//! What a tap causes is in view, with the board that it speaks of, and the board stays where it is.

use crate::browser::scroll;
use web_sys::Element;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
struct ReplyProps {
    test_id: &'static str,
    children: Html,
}

#[component]
fn Reply(ReplyProps { test_id, children }: &ReplyProps) -> Html {
    use_effect(scroll::reveal);
    html! { <div class="reply" role="status" data-testid={*test_id}>{children.clone()}</div> }
}

/// The strip where a board answers a tap. It goes in the stage, between the board and its buttons,
/// and is there even with nothing to say, so that neither of them moves.
pub fn reply(test_id: &'static str, contents: Html) -> Html {
    html! { <Reply {test_id}>{contents}</Reply> }
}

#[derive(Properties, PartialEq)]
struct InViewProps {
    children: Html,
}

#[component]
fn InView(InViewProps { children }: &InViewProps) -> Html {
    let wrapper = use_node_ref();
    let last_words = use_mut_ref(|| None);
    use_effect({
        let wrapper = wrapper.clone();
        move || {
            let message = wrapper.cast::<Element>().and_then(|it| it.first_element_child());
            let words = message.as_ref().and_then(|message| message.text_content());
            if last_words.replace(words.clone()) != words {
                message.inspect(scroll::reveal_message);
            }
        }
    });
    html! { <div ref={wrapper} class="caused">{children.clone()}</div> }
}

/// One element, which is scrolled to when a button makes it appear or changes its words.
pub fn in_view(message: Html) -> Html {
    html! { <InView>{message}</InView> }
}
