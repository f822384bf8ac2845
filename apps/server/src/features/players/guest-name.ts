import type { Random } from '@under-par/engine';

const MANNERS = `Amber Bold Breezy Bright Brisk Calm Cheery Clever Cosy Dapper Daring Dewy Eager
  Fair Fleet Gentle Golden Handy Hazel Jaunty Jolly Keen Kind Lively Lucky Mellow Merry Misty
  Mossy Nimble Noble Plucky Polite Quick Quiet Rosy Rustic Sandy Silver Snug Spry Steady Sunny
  Swift Tidy Velvet Wise Witty`.split(/\s+/);

const ANIMALS = `Badger Beaver Bison Crane Curlew Deer Dove Eagle Egret Elk Falcon Ferret Finch Fox
  Gecko Hare Hawk Hedgehog Heron Ibis Jay Kestrel Koala Lark Lynx Magpie Marten Moose Newt Osprey
  Otter Owl Panda Pelican Plover Puffin Quail Rabbit Raven Robin Seal Sparrow Stoat Swan Teal
  Trout Vole Wren`.split(/\s+/);

/** A name such as Brisk Heron, for a guest who has not chosen one. */
export function guestName(random: Random): string {
  return [MANNERS, ANIMALS].map((words) => words[random(words.length)]).join(' ');
}
