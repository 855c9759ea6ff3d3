export const id=8907;export const ids=[8907];export const modules={8907:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{exportedValue:()=>exportedValue});
var _babel_parser__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(5429);const MOST_STEPS=1e5;function exportedValue(source,known={}){const{body}=(0,_babel_parser__WEBPACK_IMPORTED_MODULE_0__.qg)(source,
{sourceType:"unambiguous",errorRecovery:true,plugins:["typescript"]}).program;const constants=new Map;let steps=0;function valueOf(node){if(!node||++steps>MOST_STEPS)return void 0;switch(node.type){case"\
StringLiteral":case"NumericLiteral":case"BooleanLiteral":return node.value;case"TemplateLiteral":return node.expressions.length===0?node.quasis[0]?.value.cooked:void 0;case"Identifier":return constants.
get(node.name);case"TSAsExpression":case"TSSatisfiesExpression":return valueOf(node.expression);case"ArrowFunctionExpression":return node.body.type==="BlockStatement"?void 0:valueOf(node.body);case"Me\
mberExpression":{const name=node.property.type==="Identifier"?node.property.name:"";return valueOf(node.object)?.[name]??known[name]}case"CallExpression":{const name=node.callee.type==="Identifier"?node.
callee.name:"";const first=valueOf(node.arguments[0]);return name==="require"?{importedFrom:first}:/^define\w*Config$/.test(name)?first:void 0}case"ArrayExpression":{const parts=node.elements.map(item=>item?.
type==="SpreadElement"?valueOf(item.argument):[valueOf(item)]);for(const part of parts)steps+=Array.isArray(part)?part.length:0;return steps>MOST_STEPS?void 0:parts.flat()}case"ObjectExpression":return Object.
fromEntries(node.properties.flatMap(property=>{if(property.type==="SpreadElement")return Object.entries(valueOf(property.argument)??{});const{key,computed}=property;const name=key.type==="Identifier"&&
!computed?key.name:valueOf(key);return[[name,property.type==="ObjectProperty"?valueOf(property.value):void 0]]}));default:return void 0}}let exported;for(const statement of body){const inner=statement.
type==="ExportNamedDeclaration"?statement.declaration:statement;if(inner?.type==="VariableDeclaration"){for(const{id:id2,init}of inner.declarations)if(id2.type==="Identifier")constants.set(id2.name,valueOf(
init))}if(inner?.type==="ImportDeclaration")for(const{local}of inner.specifiers)constants.set(local.name,{importedFrom:inner.source.value});if(inner?.type==="ExportDefaultDeclaration")exported=valueOf(
inner.declaration);if(inner?.type==="ExpressionStatement"&&inner.expression.type==="AssignmentExpression"){const{left,right}=inner.expression;if(source.slice(left.start??0,left.end??0)==="module.expor\
ts")exported=valueOf(right)}}return exported}})};
